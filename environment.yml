name: lines-to-forests
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11,<3.14  # On an Intel Mac, numba has no wheel for a later one.
  - pip
  - pip:
      - --constraint constraints.txt
      - --editable .[site,test]
