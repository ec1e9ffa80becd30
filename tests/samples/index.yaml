rocprofiler-sdk:
  rocpd:
    files:
    - listed.csv
    path: .
    rocpd_package_version: '1.0'
