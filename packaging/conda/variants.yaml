python:
  - "3.12"
