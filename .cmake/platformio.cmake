# Writes a PlatformIO library, by default the folder foregone in the current one:
#   cmake [-DOUTPUT=path] [-DFOREGONE_BOOST_INCLUDE_DIR=path] -P .cmake/platformio.cmake
# PlatformIO has no Boost, so the library gets this machine's Boost.Hana if there is one.
cmake_minimum_required(VERSION 3.21)

if(NOT DEFINED OUTPUT)
  set(OUTPUT foregone)
endif()
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
file(STRINGS "${root}/CMakeLists.txt" version REGEX "^project")
string(REGEX MATCH "[0-9]+[.][0-9.]+" version "${version}")

file(COPY "${root}/include/foregone" DESTINATION "${OUTPUT}/src")
find_path(FOREGONE_BOOST_INCLUDE_DIR boost/hana.hpp PATHS /usr/local/include /usr/include /opt/homebrew/include)
if(FOREGONE_BOOST_INCLUDE_DIR)
  file(COPY "${FOREGONE_BOOST_INCLUDE_DIR}/boost/hana" DESTINATION "${OUTPUT}/src/boost")
else()
  message(NOTICE "Found no Boost, which models need. Install libboost-dev, or set FOREGONE_BOOST_INCLUDE_DIR.")
endif()

file(CONFIGURE OUTPUT "${OUTPUT}/library.json" @ONLY CONTENT [[
{
  "name": "foregone",
  "version": "@version@",
  "description": "Backtracking searches that the C++ compiler runs. Needs C++20.",
  "keywords": ["constexpr", "constraints", "header-only"],
  "frameworks": "*",
  "platforms": "*",
  "headers": ["foregone/solve.hpp", "foregone/queens.hpp", "foregone/model.hpp", "foregone/formula.hpp",
              "foregone/constraints.hpp", "foregone/lookup.hpp", "foregone/machine.hpp", "foregone/table.hpp"]
}
]])
