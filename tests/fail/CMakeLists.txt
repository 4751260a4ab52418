# Each file is one misuse, and says which error it expects. See check.cmake.
separate_arguments(flags NATIVE_COMMAND "${CMAKE_CXX_FLAGS}")
set(compile ${CMAKE_CXX_COMPILER} ${flags} -std=c++${CMAKE_CXX_STANDARD} -fsyntax-only
            -I${PROJECT_SOURCE_DIR}/include -idirafter ${FOREGONE_BOOST_INCLUDE_DIR})

string(REGEX MATCH "Clang" clang "${CMAKE_CXX_COMPILER_ID}")
set(clang_14 FALSE)
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 15)
  set(clang_14 TRUE)
endif()

set(wordy FALSE)
if((CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
   OR CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 20)
  set(wordy TRUE)
endif()

file(GLOB cases CONFIGURE_DEPENDS *.cpp)
if(NOT FOREGONE_SLOW_TESTS)
  list(FILTER cases EXCLUDE REGEX "/(endless|packed_too_large)[^/]*$")
endif()
foreach(case IN LISTS cases)
  get_filename_component(name ${case} NAME_WE)
  add_test(NAME fail.${name}
           COMMAND ${CMAKE_COMMAND} "-DCOMPILE=${compile}" -DSOURCE=${case} -DCLANG_14=${clang_14}
                   -DCLANG=${clang} -DWORDY=${wordy} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/check.cmake)
endforeach()
