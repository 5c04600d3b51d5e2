name: lines-to-forests
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - pip
  - pip:
      - --constraint constraints.txt
      - --editable .[site,test]
