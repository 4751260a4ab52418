# Stands in for ESP-IDF's second reading of the component at URL, which makes its library.
cmake_minimum_required(VERSION 3.21)
project(application LANGUAGES C CXX)

function(idf_component_register)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "" INCLUDE_DIRS)
  add_library(component INTERFACE)
  list(TRANSFORM arg_INCLUDE_DIRS PREPEND "${COMPONENT_DIR}/")
  target_include_directories(component INTERFACE ${arg_INCLUDE_DIRS})
  set(COMPONENT_LIB component PARENT_SCOPE)
endfunction()

set(CMAKE_CXX_STANDARD 20)
set(ESP_PLATFORM 1)
set(COMPONENT_DIR "${URL}")
add_subdirectory("${URL}" foregone)

add_executable(modelled ../modelled.cpp)
target_link_libraries(modelled PRIVATE component)

if(NOT COMMAND foregone_precompute)
  message(FATAL_ERROR "The component lacks foregone_precompute.")
endif()
