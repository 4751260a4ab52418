# Stands in for ESP-IDF's second reading of the component at URL, which makes its library.
cmake_minimum_required(VERSION 3.21)
project(application LANGUAGES C CXX)

function(idf_component_register)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "" INCLUDE_DIRS)
  add_library(component INTERFACE)
  # As the SDK does, from the calling file's folder.
  foreach(folder IN LISTS arg_INCLUDE_DIRS)
    cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY "${CMAKE_CURRENT_LIST_DIR}")
    if(NOT IS_DIRECTORY "${folder}")
      message(FATAL_ERROR "${folder} is no folder.")
    endif()
    target_include_directories(component INTERFACE "${folder}")
  endforeach()
  set(COMPONENT_LIB component PARENT_SCOPE)
endfunction()

add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-std=gnu++2b>)
set(ESP_PLATFORM 1)
set(COMPONENT_DIR "${URL}")
add_subdirectory("${URL}" foregone)

add_executable(modelled ../modelled.cpp)
target_link_libraries(modelled PRIVATE component)

if(NOT COMMAND foregone_precompute)
  message(FATAL_ERROR "The component lacks foregone_precompute.")
endif()
