# The build step in which the target's compiler checks the host's answers, before any is published. The
# first line of its SOURCE says what is needed: see precompute/host/check/check_file.hpp.

function(reject)
  set_outputs_aside()
  refuse(${ARGV})
endfunction()

# Compiles SOURCE for the target with the other arguments. Sets `too_long` if a search ran out of budget,
# and fails for any other error.
function(evaluate_for_target too_long)
  set(past_limit "-fconstexpr-(ops-limit|loop-limit|depth)|maximum (step limit|depth)")
  target_command(command)
  execute_process(COMMAND "${CMAKE_COMMAND}" -E env LC_ALL=C ${command} ${ARGN} -fsyntax-only -x c++ "${SOURCE}"
                  RESULT_VARIABLE status ERROR_VARIABLE said)
  if(status EQUAL 0)
    return()
  elseif(ARGN MATCHES "REPEAT" AND said MATCHES "error: [^\n]*foregone: [^\n]*budget|${past_limit}")
    set(${too_long} TRUE PARENT_SCOPE)
  elseif(sample_only AND said MATCHES "${past_limit}")
    message(NOTICE "foregone_precompute: one call of the problem's code is too long for the target's compiler, so its "
                   "sample ends there.")
    set(${too_long} TRUE PARENT_SCOPE)
  elseif(said MATCHES "error: [^\n]*foregone: [^\n]*shortest (trace|path)")
    message(NOTICE "${said}")
    reject("a check of the machine holds on the host, and fails on the target as above. Look for a macro, a flag or a size "
           "that only one of them has.")
  elseif(said MATCHES "error: [^\n]*foregone: the problem gives other results"
         AND NOT said MATCHES "constant expression|non-constant")
    string(REGEX MATCH "host_and_target<([^,]+)" problem "${said}")
    reject("${CMAKE_MATCH_1} gives other results on the host, so its answers would be wrong on the target. Likely causes: "
           "a macro, flag or header that only one of them has, or else sizeof, long, size_t or long double, which differ. "
           "Define macros on the whole target, and use std::uint32_t and the like.")
  else()
    message(NOTICE "${said}")
    reject("the target's compiler cannot evaluate the problem, for the reason above, so it cannot check the answers. "
           "All of its code must be constexpr, and valid on the target. If one call is only too long for a compiler, "
           "add SAMPLE_ONLY.")
  endif()
endfunction()

function(run_or_reject)
  execute_process(COMMAND ${ARGV} RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    reject("the texts of the host and the target cannot be compared, for the reason above. To do without, add SAMPLE_ONLY.")
  endif()
endfunction()

function(run_comparison)
  execute_process(COMMAND ./compare.exe ${ARGV} RESULT_VARIABLE status OUTPUT_VARIABLE difference)
  if(NOT status EQUAL 0)
    message(NOTICE "${difference}")
    reject("the host and the target differ at the place above, and the search is too long for the target's compiler to "
           "repeat. Make that place the same for both, with types such as std::uint32_t. If it cannot change the answers, "
           "add SAMPLE_ONLY to the call, and only a sample is checked.")
  endif()
endfunction()

# See precompute/host/check/compare_texts.hpp.
function(compare_texts)
  # Each C library has its own assert.
  file(WRITE plain/assert.h "#undef assert\n#define assert(...) ((__VA_ARGS__) ? void() : __builtin_trap())\n")
  list(APPEND definitions -Iplain -DFOREGONE_DETAIL_TEXT)
  host_command(for_host)
  target_command(for_target)
  set(arguments "")
  foreach(side IN ITEMS host target)
    run_or_reject(${for_${side}} -E -x c++ "${SOURCE}" -o ${side}.ii)
    predefined_macros(macros ${for_${side}})
    string(REGEX MATCH "#define __SIZEOF_LONG__ ([0-9]+)" found "${macros}")
    list(APPEND arguments ${CMAKE_MATCH_1})
  endforeach()
  set(folders ${flags} ${options})
  list(FILTER folders INCLUDE REGEX "^-i(system|dirafter).")
  list(TRANSFORM folders REPLACE "^-i(system|dirafter)" "")
  list(APPEND arguments "${library}/foregone" ${folders})

  file(WRITE compare.cpp "#include <foregone/precompute/host/check/compare_texts.hpp>
int main(int count, char** words) { return foregone::detail::host::compare_texts({words, words + count}); }\n")
  run_or_reject(${host} -std=c++20 -w "-I${library}" compare.cpp -o compare.exe)
  run_comparison(text ${arguments})
  foreach(side IN ITEMS host target)
    list(FILTER for_${side} EXCLUDE REGEX "^-i(nclude|macros)")
    run_or_reject(${for_${side}} -O0 -g0 -fno-lto -S -x c++-cpp-output ${side}-sizes.ii -o ${side}.s)
  endforeach()
  run_comparison(sizes ${arguments})
endfunction()

function(check)
  read_settings()
  file(REMOVE "${RESULT}")
  file(STRINGS "${SOURCE}" needs LIMIT_COUNT 1)
  set(dependencies -MD -MF check.d -MQ "${RESULT}")
  set(too_long FALSE)
  set(repeat "")
  if(needs MATCHES "repeat ([0-9]+)")
    set(repeat -DFOREGONE_DETAIL_REPEAT=${CMAKE_MATCH_1})
    evaluate_for_target(too_long ${repeat} ${dependencies})
  endif()
  if(needs MATCHES "routes" AND NOT too_long AND EXISTS "${CMAKE_CURRENT_BINARY_DIR}/answers.hpp")
    evaluate_for_target(too_long ${repeat} -include answers.hpp)
  endif()
  if(needs MATCHES "sample")
    set(too_long TRUE)
  endif()
  if(too_long AND NOT sample_only)
    compare_texts()
  endif()
  if(too_long OR NOT repeat)
    evaluate_for_target(too_long ${dependencies})
  endif()
  # A compiler that fails may leave none.
  if(NOT EXISTS "${CMAKE_CURRENT_BINARY_DIR}/check.d")
    string(REPLACE " " "\\ " rule "${RESULT}:\t${SOURCE}\n")
    file(WRITE check.d "${rule}")
  endif()
  file(TOUCH "${RESULT}")
endfunction()
