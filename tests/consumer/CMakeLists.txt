# A user's project. FROM says how it gets foregone: package, git (at URL) or folder (at URL).
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES CXX)

if(FROM STREQUAL "git")
  include(FetchContent)
  FetchContent_Declare(foregone GIT_REPOSITORY "${URL}" GIT_TAG main)
  FetchContent_MakeAvailable(foregone)
elseif(FROM STREQUAL "folder")
  add_subdirectory("${URL}" foregone)
else()
  find_package(foregone 1.1 CONFIG REQUIRED ${COMPONENTS})
endif()

add_executable(plain plain.cpp elsewhere.cpp)
target_link_libraries(plain PRIVATE foregone::foregone)

if(MODEL)
  add_executable(modelled modelled.cpp)
  target_link_libraries(modelled PRIVATE foregone::model)
endif()

if(PRECOMPUTE)
  add_executable(precomputed precomputed.cpp)
  target_link_libraries(precomputed PRIVATE foregone::foregone)
  foregone_precompute(precomputed HEADER foregone/queens.hpp PROBLEM foregone::toroidal_queens<17>
                      QUERIES count OUTPUT torus_answers.hpp)
endif()
