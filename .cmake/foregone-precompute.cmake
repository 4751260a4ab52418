# Defines foregone_precompute, in the source tree and in an installed package alike. See
# docs/precompute.md. `foregone_include_dir` must hold the folder of the headers.
cmake_policy(PUSH)
cmake_policy(VERSION 3.21)

set_property(GLOBAL PROPERTY FOREGONE_INCLUDE_DIR "${foregone_include_dir}")
include("${CMAKE_CURRENT_LIST_DIR}/foregone-host.cmake")

function(foregone_refuse)
  message(FATAL_ERROR "foregone_precompute: " ${ARGV})
endfunction()

# Checks the arguments in the caller's arg_ variables.
function(foregone_check_arguments target)
  set(usage "Write foregone_precompute(app HEADER search.hpp PROBLEM big QUERIES count solutions \
OUTPUT big_answers.hpp).")
  if(NOT TARGET "${target}")
    foregone_refuse("'${target}' is no target. Add it before this call.")
  elseif(DEFINED arg_UNPARSED_ARGUMENTS)
    list(GET arg_UNPARSED_ARGUMENTS 0 stray)
    foregone_refuse("it does not know the argument '${stray}'. ${usage}")
  elseif(DEFINED arg_KEYWORDS_MISSING_VALUES)
    foregone_refuse("${arg_KEYWORDS_MISSING_VALUES} has no value. ${usage}")
  elseif(NOT DEFINED arg_OUTPUT AND NOT DEFINED arg_C_OUTPUT)
    foregone_refuse("it needs OUTPUT, C_OUTPUT or both. ${usage}")
  endif()
  foreach(keyword IN ITEMS HEADER PROBLEM QUERIES)
    if(NOT DEFINED arg_${keyword})
      foregone_refuse("it needs ${keyword}. ${usage}")
    endif()
  endforeach()
  foreach(query IN LISTS arg_QUERIES)
    if(NOT query MATCHES "^(count|solutions|first|best)$")
      foregone_refuse("'${query}' is no query. QUERIES takes count, solutions, first and best, and \
each of them answers solvable too.")
    endif()
  endforeach()
  if(NOT arg_PROBLEM MATCHES "^[A-Za-z_:][A-Za-z0-9_:]*(<[-A-Za-z0-9_:<>,' ]*>[A-Za-z0-9_:]*)?$")
    foregone_refuse("'${arg_PROBLEM}' is no name of an object. Write `inline constexpr auto big = \
...` in the header, and pass PROBLEM big.")
  elseif(NOT arg_SHARDS MATCHES "^[1-9][0-9]*$" OR arg_SHARDS GREATER 1024)
    foregone_refuse("SHARDS takes a number from 1 to 1024, and not '${arg_SHARDS}'.")
  elseif(DEFINED arg_C_OUTPUT AND NOT arg_C_OUTPUT MATCHES "(^|/)[A-Za-z_][A-Za-z0-9_]*$")
    foregone_refuse("C_OUTPUT names a C array, and '${arg_C_OUTPUT}' is no identifier. Use \
letters, digits and _, with no extension.")
  elseif(arg_HEADER MATCHES "[\"<>\n]")
    foregone_refuse("#include cannot name '${arg_HEADER}'. Pass a path with no quote or angle bracket.")
  endif()
endfunction()

# Writes the host's program into `work`. The other arguments are the members of its request.
function(foregone_write_program work)
  cmake_path(CONVERT "${arg_HEADER}" TO_CMAKE_PATH_LIST header)
  cmake_path(ABSOLUTE_PATH header NORMALIZE OUTPUT_VARIABLE beside)
  if(EXISTS "${beside}")
    set(header "${beside}")
  endif()
  string(REPLACE "?" "\\?" header_literal "${header}")
  string(REGEX REPLACE "^::" "" problem "${arg_PROBLEM}")
  get_filename_component(c_name "${arg_C_OUTPUT}" NAME)

  set(request "")
  foreach(member IN ITEMS count solutions first best cpp_output c_output cross)
    if(member IN_LIST ARGN)
      string(APPEND request ".${member} = true, ")
    endif()
  endforeach()

  file(CONFIGURE OUTPUT "${work}/search.cpp" @ONLY CONTENT [[
#include <foregone/precompute/host/main.hpp>

#include "@header@"

int main(int count, char** arguments) {
    return foregone::detail::host::run<::@problem@, foregone::detail::host::request{@request@}>(
        {"@problem@", "@header_literal@", "@c_name@"}, count, arguments);
}
]])
endfunction()

# Writes what foregone-step.cmake needs to compile that program. file(GENERATE) can evaluate the
# target's properties for one language, which a custom command cannot.
function(foregone_write_settings target scope file)
  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  set(language C)
  if("CXX" IN_LIST languages)
    set(language CXX)
  endif()
  set(flags "${CMAKE_${language}_FLAGS}")
  foreach(config IN LISTS CMAKE_CONFIGURATION_TYPES CMAKE_BUILD_TYPE)
    string(TOUPPER "${config}" capitals)
    string(APPEND flags "$<$<CONFIG:${config}>: ${CMAKE_${language}_FLAGS_${capitals}}>")
  endforeach()
  get_property(library GLOBAL PROPERTY FOREGONE_INCLUDE_DIR)
  set(standard "$<TARGET_PROPERTY:${target},CXX_STANDARD>;$<TARGET_PROPERTY:${target},${scope}COMPILE_FEATURES>")
  set(extensions "$<TARGET_PROPERTY:${target},CXX_EXTENSIONS>")
  set(includes "$<TARGET_PROPERTY:${target},${scope}INCLUDE_DIRECTORIES>")
  set(definitions "$<TARGET_PROPERTY:${target},${scope}COMPILE_DEFINITIONS>")
  set(options "$<TARGET_PROPERTY:${target},${scope}COMPILE_OPTIONS>")

  set(text "")
  foreach(name IN ITEMS host foreign flags library FOREGONE_BOOST_INCLUDE_DIR standard extensions includes
                        definitions options outputs)
    string(APPEND text "set(${name} [====[${${name}}]====])\n")
  endforeach()
  file(GENERATE OUTPUT "${file}" CONTENT "${text}" CONDITION "$<COMPILE_LANGUAGE:${language}>" TARGET ${target})
endfunction()

function(foregone_precompute target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADER;PROBLEM;OUTPUT;C_OUTPUT;SHARDS" QUERIES)
  if(NOT DEFINED arg_SHARDS)
    set(arg_SHARDS 1)
  endif()
  foregone_check_arguments("${target}")
  foregone_find_host(host foreign)

  # The host's program writes `drafts`, which become `outputs` if they differ from them.
  set(drafts "")
  set(outputs "")
  set(request ${arg_QUERIES})
  if(foreign)
    list(APPEND request cross)
  endif()
  if(DEFINED arg_OUTPUT)
    list(APPEND request cpp_output)
    list(APPEND drafts answers.hpp)
    list(APPEND outputs "${arg_OUTPUT}")
  endif()
  if(DEFINED arg_C_OUTPUT)
    list(APPEND request c_output)
    list(APPEND drafts answers.h answers.c)
    list(APPEND outputs "${arg_C_OUTPUT}.h" "${arg_C_OUTPUT}.c")
  endif()
  list(GET outputs 0 name)
  get_filename_component(name "${name}" NAME_WLE)
  string(MAKE_C_IDENTIFIER "${target}_${name}" name)
  if(TARGET ${name})
    foregone_refuse("the target ${name} exists already. Give each output of ${target} its own name.")
  endif()
  set(work "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${name}.foregone")
  set(folders "")
  set(relative_outputs "${outputs}")
  set(outputs "")
  foreach(output IN LISTS relative_outputs)
    if(IS_ABSOLUTE "${output}")
      cmake_path(GET output PARENT_PATH folder)
    else()
      set(folder "${CMAKE_CURRENT_BINARY_DIR}")
    endif()
    cmake_path(ABSOLUTE_PATH output BASE_DIRECTORY "${folder}" NORMALIZE)
    list(APPEND outputs "${output}")
    list(APPEND folders "$<BUILD_INTERFACE:${folder}>")
  endforeach()
  list(TRANSFORM drafts PREPEND "${work}/")

  get_target_property(type ${target} TYPE)
  set(scope "")
  set(visibility PUBLIC)
  if(type STREQUAL "INTERFACE_LIBRARY")
    set(scope INTERFACE_)
    set(visibility INTERFACE)
  endif()
  set(settings "${work}/settings$<CONFIG>.cmake")
  foregone_write_program("${work}" ${request})
  foregone_write_settings(${target} "${scope}" "${settings}")

  set(step -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/foregone-step.cmake")
  set(program "${work}/search.exe")
  add_custom_command(OUTPUT "${program}" DEPENDS "${work}/search.cpp" "${settings}" DEPFILE "${work}/search.d"
                     COMMAND ${CMAKE_COMMAND} "-DSETTINGS=${settings}" "-DPROGRAM=${program}" ${step}
                     WORKING_DIRECTORY "${work}" COMMENT "Compiling the search for ${name}" VERBATIM)
  set(shard_files "")
  # Ninja shows the lines of one step at a time as they come.
  set(terminal USES_TERMINAL)
  foreach(number RANGE 1 ${arg_SHARDS})
    math(EXPR shard "${number} - 1")
    list(APPEND shard_files "${work}/shard-${shard}")
    add_custom_command(OUTPUT "${work}/shard-${shard}" DEPENDS "${program}"
                       COMMAND "${program}" ${arg_SHARDS} ${shard} WORKING_DIRECTORY "${work}"
                       COMMENT "Searching for ${name}, shard ${number} of ${arg_SHARDS}" ${terminal} VERBATIM)
    set(terminal "")
  endforeach()
  add_custom_command(OUTPUT ${drafts} DEPENDS ${shard_files} COMMAND "${program}" ${arg_SHARDS}
                     WORKING_DIRECTORY "${work}" COMMENT "Merging ${name}" USES_TERMINAL VERBATIM)
  foreach(draft output IN ZIP_LISTS drafts outputs)
    # Make repeats this step in every build while an output keeps its old date.
    set(comment "")
    if(NOT CMAKE_GENERATOR MATCHES "Makefiles")
      cmake_path(GET output FILENAME comment)
      string(PREPEND comment "Updating ")
    endif()
    add_custom_command(OUTPUT "${output}" DEPENDS "${draft}"
                       COMMAND ${CMAKE_COMMAND} "-DDRAFT=${draft}" "-DOUTPUT=${output}" ${step}
                       WORKING_DIRECTORY "${work}" COMMENT "${comment}" VERBATIM)
  endforeach()

  add_custom_target(${name} DEPENDS ${outputs})
  add_dependencies(${target} ${name})
  target_include_directories(${target} ${visibility} ${folders})
  if(DEFINED arg_C_OUTPUT)
    list(GET outputs -1 source)
    string(REPLACE PUBLIC PRIVATE visibility ${visibility})
    target_sources(${target} ${visibility} "${source}")
    if(NOT CMAKE_C_COMPILER_LOADED)
      set_source_files_properties("${source}" TARGET_DIRECTORY ${target} PROPERTIES LANGUAGE CXX)
    endif()
  endif()
endfunction()

cmake_policy(POP)
