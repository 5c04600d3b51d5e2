import struct
import zipfile

import pandas as pd


def write_workbook(path, hidden=(), inside="", after="", slash="/", **sheets):
    """Write a bare .xlsx file. Each sheet is a list of rows of strings, numbers and dates.

    `inside` is XML for more rows, and `after` is XML to follow them. Bytes are a cell's own XML.
    """

    def cell(value):
        if isinstance(value, bytes):
            return value.decode()
        if isinstance(value, pd.Timestamp):
            return (
                f'<c s="1"><v>{(value - pd.Timestamp("1899-12-30")) / pd.Timedelta(days=1)}</v></c>'
            )
        if isinstance(value, bool):
            return f'<c t="b"><v>{value:d}</v></c>'
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t>{value}</t></is></c>'
        return "<c/>" if pd.isna(value) else f"<c><v>{value}</v></c>"

    states = {name: "hidden" if name in hidden else "visible" for name in sheets}
    listed = "".join(f'<sheet name="{x}" state="{states[x]}" r:id="{x}"/>' for x in sheets)
    links = "".join(
        f'<Relationship Id="{x}" Type="worksheet" Target="worksheets/{x}.xml"/>' for x in sheets
    )
    document = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"
    main = f'<Relationship Id="w" Type="{document}" Target="xl/workbook.xml"/>'
    styles = '<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs>'
    parts = {
        "_rels/.rels": f"<Relationships>{main}</Relationships>",
        "xl/workbook.xml": f"<workbook><sheets>{listed}</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
        "xl/styles.xml": f"<styleSheet>{styles}</styleSheet>",
    }
    for name, rows in sheets.items():
        data = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
        sheet = f"<worksheet><sheetData>{data}{inside}</sheetData>{after}</worksheet>"
        parts[f"xl/worksheets/{name}.xml"] = sheet
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name.replace("/", slash), content)
    return path


def write_xls(path, hidden=(), **sheets):
    """Write a bare .xls file. Each sheet has strings and numbers by (row, column), from 0."""

    def record(kind, content=b""):
        return struct.pack("<HH", kind, len(content)) + content

    def cell(place, value):
        if isinstance(value, str):
            return record(0x204, struct.pack("<4HB", *place, 0, len(value), 0) + value.encode())
        return record(0x203, struct.pack("<3Hd", *place, 0, value))

    def listed(name, start):
        return record(
            0x85, struct.pack("<I4B", start, name in hidden, 0, len(name), 0) + name.encode()
        )

    book, end = record(0x809, struct.pack("<HH12x", 0x600, 0x05)), record(0x0A)
    first = len(book) + sum(len(listed(name, 0)) for name in sheets) + len(end)
    body = b""
    for name, cells in sheets.items():
        book += listed(name, first + len(body))
        body += record(0x809, struct.pack("<HH12x", 0x600, 0x10))
        body += b"".join(cell(*each) for each in cells.items()) + end
    path.write_bytes(_in_sectors(book + end + body))
    return path


def _in_sectors(stream):
    """A header, a sector of links, a directory, and the stream in sectors of 512 or 64 bytes."""
    last, free = 0xFFFFFFFE, 0xFFFFFFFF

    def links(*numbers):
        return struct.pack(f"<{len(numbers)}I", *numbers).ljust(512, b"\xff")

    def entry(name, kind, child, first, size):
        name = f"{name}\0".encode("utf-16-le")
        return struct.pack(
            "<64sHBB3I36xIQ", name, len(name), kind, 1, free, free, child, first, size
        )

    small, n_sectors = len(stream) < 4096, len(stream) // 512 + 1
    header = bytes.fromhex("d0cf11e0a1b11ae1") + struct.pack("<16x5H6x", 62, 3, 0xFFFE, 9, 6)
    header += struct.pack("<10I", 0, 1, 1, 0, 4096, 2, 1, last, 0, 0).ljust(478, b"\xff")
    directory = entry("Root Entry", 5, 1, 3, n_sectors * 512)
    directory += entry("Workbook", 2, free, 0 if small else 3, len(stream))
    return b"".join(
        [
            header[:512],
            links(0xFFFFFFFD, last, last, *range(4, 3 + n_sectors), last),
            directory.ljust(512, b"\0"),
            links(*range(1, len(stream) // 64 + 1), last) if small else links(),
            stream.ljust(n_sectors * 512, b"\0"),
        ]
    )
