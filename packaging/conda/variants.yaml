python:
  - "3.13"
# Versions that rioxarray and Landlab can be installed beside.
libgdal_core:
  - "3.10"
fmt:
  - "11"
glib:
  - "2.86.2"
pango:
  - "1.56"
tbb_devel:
  - "2023.0"
