# The two build steps of foregone_precompute that the host's program does not do itself. They run in
# its folder.
#
# From the first until the last, an output is kept aside there. So a run that fails leaves no stale
# answers, and one that finds the same answers puts the file back with its old date.
cmake_policy(VERSION 3.21)

function(aside output result)
  string(MD5 name "${output}")
  set(${result} "${CMAKE_CURRENT_BINARY_DIR}/${name}.old" PARENT_SCOPE)
endfunction()

# file(RENAME) stays within one file system, and file(COPY) keeps only whole seconds of the date.
function(move from to)
  file(RENAME "${from}" "${to}" RESULT failure)
  if(failure)
    file(COPY_FILE "${from}" "${to}")
    file(REMOVE "${from}")
  endif()
endfunction()

function(publish)
  aside("${OUTPUT}" old)
  cmake_path(GET OUTPUT PARENT_PATH folder)
  file(MAKE_DIRECTORY "${folder}")
  file(MD5 "${DRAFT}" wanted)
  foreach(kept IN ITEMS "${OUTPUT}" "${old}")
    if(EXISTS "${kept}")
      file(MD5 "${kept}" found)
      if(found STREQUAL wanted)
        move("${kept}" "${OUTPUT}")
        return()
      endif()
    endif()
  endforeach()
  file(COPY_FILE "${DRAFT}" "${old}")
  move("${old}" "${OUTPUT}")
endfunction()

function(compile)
  include("${SETTINGS}")
  foreach(output IN LISTS outputs)
    if(EXISTS "${output}")
      aside("${output}" old)
      move("${output}" "${old}")
    endif()
  endforeach()

  separate_arguments(flags NATIVE_COMMAND "${flags}")
  list(FILTER options INCLUDE REGEX "^-[DU].|^-f(un)?signed-char$|^-stdlib=")
  list(FILTER includes INCLUDE REGEX ".")
  list(FILTER definitions INCLUDE REGEX ".")
  list(TRANSFORM definitions PREPEND -D)
  if(foreign)
    list(FILTER flags INCLUDE REGEX "^-[DUI].")
    list(FILTER options EXCLUDE REGEX "^-stdlib=")
    # The target's folders may hold its C library, which must not shadow the host's.
    list(TRANSFORM includes PREPEND -idirafter)
  else()
    list(TRANSFORM includes PREPEND -I)
  endif()
  if(FOREGONE_BOOST_INCLUDE_DIR)
    list(APPEND includes "-idirafter${FOREGONE_BOOST_INCLUDE_DIR}")
  endif()
  set(dialect gnu++)
  if(NOT extensions STREQUAL "" AND NOT extensions)
    set(dialect c++)
  endif()
  if(standard MATCHES "26")
    string(APPEND dialect 2c)
  elseif(standard MATCHES "23")
    string(APPEND dialect 2b)
  else()
    string(APPEND dialect 20)
  endif()

  # What a constant evaluation refuses must stop the program too, and floating point must round as it
  # does there. Traps need no library.
  set(strict -fsanitize=signed-integer-overflow,integer-divide-by-zero,shift,bounds,float-cast-overflow,return
             -fsanitize-undefined-trap-on-error -D_GLIBCXX_ASSERTIONS -fno-fast-math -ffp-contract=off)
  execute_process(COMMAND ${host} ${flags} -std=${dialect} -O2 -g1 -w ${strict} -DFOREGONE_DETAIL_HOST
                          ${definitions} ${options} "-I${library}" ${includes} -MD -MF search.d -MQ "${PROGRAM}"
                          "${CMAKE_CURRENT_BINARY_DIR}/search.cpp" -o draft.exe
                  RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "foregone_precompute: the search does not compile for the host. HEADER must compile "
                        "there, and PROBLEM must name a constant in it, with its namespaces.")
  endif()
  file(RENAME draft.exe "${PROGRAM}")
endfunction()

if(DEFINED DRAFT)
  publish()
else()
  compile()
endif()
