# What `./dev` installs to build and serve. Tests and checks add the packages named in `dev`.
name: hollow-lantern
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gxx=15
  - cmake>=3.25
  - ninja
  - ccache
  - pkg-config
  - cli11=2
  - cpp-httplib=0.43
  - icu=78
  - libboost-devel=1.91
  - libedit
  - libpq
  - libsqlite=3
  - nlohmann_json=3.12
  - openssl=3
  - pugixml=1
  - spdlog=1
