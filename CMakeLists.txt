cmake_minimum_required(VERSION 3.21)

if(ESP_PLATFORM AND COMPONENT_DIR STREQUAL CMAKE_CURRENT_LIST_DIR)
  include("${CMAKE_CURRENT_LIST_DIR}/.cmake/esp-idf.cmake")
  return()
endif()

project(foregone VERSION 2.0.0 LANGUAGES NONE
        DESCRIPTION "Backtracking searches that the C++ compiler runs")

if(PROJECT_IS_TOP_LEVEL)
  enable_language(CXX)
endif()
include(GNUInstallDirs)

add_library(foregone INTERFACE)
add_library(foregone::foregone ALIAS foregone)
# A folder that has only C knows no such feature.
target_compile_features(foregone INTERFACE $<$<BOOL:$<CXX_COMPILER_ID>>:cxx_std_20>)
target_include_directories(foregone INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                              $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set(foregone_target_scope GLOBAL)
include(.cmake/foregone-model.cmake)
set(foregone_include_dir "${PROJECT_SOURCE_DIR}/include")
include(.cmake/foregone-precompute.cmake)

option(FOREGONE_INSTALL "Add foregone's install rules" ${PROJECT_IS_TOP_LEVEL})
if(FOREGONE_INSTALL)
  include(.cmake/install.cmake)
endif()

if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_TESTING "Build the tests and the examples" ON)
  if(BUILD_TESTING)
    if(NOT foregone_model_FOUND)
      message(FATAL_ERROR "${foregone_model_advice} Or pass -DBUILD_TESTING=OFF.")
    endif()
    enable_testing()
    if(NOT CMAKE_CXX_STANDARD)
      set(CMAKE_CXX_STANDARD 20)
    endif()
    set(CMAKE_CXX_EXTENSIONS OFF)
    set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror)
    add_subdirectory(tests)
    add_subdirectory(examples)
  endif()
endif()
