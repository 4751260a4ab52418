# The examples and their tests, with each public header standing for the single one in HEADER.
cmake_minimum_required(VERSION 3.21)
project(single_header LANGUAGES CXX)

foreach(name IN ITEMS solve queens table model formula constraints)
  file(CONFIGURE OUTPUT include/foregone/${name}.hpp CONTENT "#include \"${HEADER}\"\n")
endforeach()
foreach(name IN ITEMS foregone model)
  add_library(foregone::${name} INTERFACE IMPORTED)
  target_compile_features(foregone::${name} INTERFACE cxx_std_20)
endforeach()
include_directories("${PROJECT_BINARY_DIR}/include")
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror)

enable_testing()
add_subdirectory(../../../examples examples)
