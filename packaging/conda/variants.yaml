python:
  - "3.13"
# One that rioxarray and Landlab can be installed beside.
libgdal_core:
  - "3.10"
