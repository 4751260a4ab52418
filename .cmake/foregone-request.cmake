# Checks the arguments of foregone_precompute, in the caller's arg_ variables, and writes the host's
# program from them.

function(foregone_refuse)
  message(FATAL_ERROR "foregone_precompute: " ${ARGV})
endfunction()

function(foregone_check_arguments target)
  set(usage "Write foregone_precompute(app HEADER search.hpp PROBLEM big QUERIES count solutions \
OUTPUT big_answers.hpp).")
  if(NOT TARGET "${target}")
    foregone_refuse("'${target}' is no target. Add it before this call.")
  elseif(DEFINED arg_UNPARSED_ARGUMENTS)
    list(GET arg_UNPARSED_ARGUMENTS 0 stray)
    foregone_refuse("it does not know the argument '${stray}'. ${usage} For several problems, write PROBLEMS.")
  elseif(DEFINED arg_KEYWORDS_MISSING_VALUES)
    foregone_refuse("${arg_KEYWORDS_MISSING_VALUES} has no value. ${usage}")
  elseif(NOT DEFINED arg_OUTPUT AND NOT DEFINED arg_C_OUTPUT AND NOT DEFINED arg_REPORT)
    foregone_refuse("it needs OUTPUT, C_OUTPUT or REPORT. ${usage}")
  elseif(DEFINED arg_PROBLEM AND DEFINED arg_PROBLEMS)
    foregone_refuse("it takes PROBLEM or PROBLEMS, and not both.")
  endif()
  list(APPEND arg_PROBLEM ${arg_PROBLEMS})
  foreach(keyword IN ITEMS HEADER PROBLEM QUERIES)
    if("${arg_${keyword}}" STREQUAL "")
      foregone_refuse("it needs ${keyword}. ${usage}")
    endif()
  endforeach()
  set(seen "")
  foreach(problem IN LISTS arg_PROBLEM)
    string(REGEX REPLACE "^::" "" plain "${problem}")
    if(NOT problem MATCHES "^[A-Za-z_:][A-Za-z0-9_:]*(<[-A-Za-z0-9_:<>,' ]*>[A-Za-z0-9_:]*)?$")
      foregone_refuse("'${problem}' is no name of an object. Write `inline constexpr auto big = \
...` in the header, and pass PROBLEM big.")
    elseif(plain IN_LIST seen)
      foregone_refuse("PROBLEMS has '${plain}' twice.")
    endif()
    list(APPEND seen "${plain}")
  endforeach()
  if(NOT arg_SHARDS MATCHES "^[1-9][0-9]*$" OR arg_SHARDS GREATER 1024)
    foregone_refuse("SHARDS takes a number from 1 to 1024, and not '${arg_SHARDS}'.")
  elseif(DEFINED arg_C_OUTPUT AND NOT arg_C_OUTPUT MATCHES "(^|/)[A-Za-z_][A-Za-z0-9_]*$")
    foregone_refuse("C_OUTPUT names a C array, and '${arg_C_OUTPUT}' is no identifier. Use \
letters, digits and _, with no extension.")
  elseif(arg_HEADER MATCHES "[\"<>\n]")
    foregone_refuse("#include cannot name '${arg_HEADER}'. Pass a path with no quote or angle bracket.")
  endif()
endfunction()

# Sets `members` to the initialisers of the host's request, and `missed` to the rules of nearest_miss
# as C++ strings.
function(foregone_read_queries members missed)
  set(rules "")
  set(flags "")
  set(best_rows 0)
  set(nodes 0)
  set(last "")
  # The empty word at the end shows a query that lacks its argument.
  foreach(word IN LISTS arg_QUERIES ITEMS "")
    if(last STREQUAL "nearest_miss")
      if(word STREQUAL "")
        foregone_refuse("nearest_miss takes the name of a rule, as in QUERIES nearest_miss accurate.")
      endif()
      string(HEX "${word}" word)
      string(REGEX REPLACE ".." "\\\\x\\0" word "${word}")
      list(APPEND rules "\"${word}\"")
    elseif(last STREQUAL "best_rows")
      if(NOT word MATCHES "^[1-9][0-9]*$" OR word GREATER 4096)
        foregone_refuse("best_rows takes a number from 1 to 4096, as in QUERIES best_rows 5.")
      endif()
      set(best_rows ${word})
    elseif(last STREQUAL "best_found" AND word MATCHES "^[-0-9]")
      string(REGEX REPLACE "[,'_]" "" nodes "${word}")
      if(NOT nodes MATCHES "^[1-9][0-9]*$" OR nodes GREATER 1e15)
        foregone_refuse("best_found takes from 1 to 10^15 nodes, in digits, as in QUERIES best_found 100000000.")
      endif()
    elseif(word MATCHES "^(count|solutions|first|best|best_rows|pareto_rows|best_found|nearest_miss)$")
      list(APPEND flags ${word})
    elseif(NOT word STREQUAL "")
      foregone_refuse("'${word}' is no query. QUERIES takes count, solutions, first, best, best_rows 5, pareto_rows, \
best_found 100000000 and nearest_miss RULE.")
    endif()
    set(last "${word}")
  endforeach()
  list(REMOVE_DUPLICATES rules)

  set(keywords C_OUTPUT REPORT PROBLEMS)
  set(effects c_output report several)
  foreach(keyword effect IN ZIP_LISTS keywords effects)
    if(DEFINED arg_${keyword})
      list(APPEND flags ${effect})
    endif()
  endforeach()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    list(APPEND flags overflow_stops)
  endif()
  if(CMAKE_CXX_BYTE_ORDER STREQUAL "LITTLE_ENDIAN")
    list(APPEND flags little_endian)
  endif()
  if(NOT foreign)
    list(APPEND flags native)
  endif()
  set(request "")
  foreach(member IN ITEMS count solutions first best pareto_rows best_found nearest_miss ${effects} overflow_stops
                          little_endian native)
    if(member IN_LIST flags)
      string(APPEND request ".${member} = true, ")
    endif()
  endforeach()
  set(${members} "${request}.best_rows = ${best_rows}, .nodes = ${nodes}" PARENT_SCOPE)
  set(${missed} "${rules}" PARENT_SCOPE)
endfunction()

# Writes the program into `work`, and sets `header` to how it names HEADER.
function(foregone_write_program work)
  cmake_path(CONVERT "${arg_HEADER}" TO_CMAKE_PATH_LIST header)
  cmake_path(ABSOLUTE_PATH header NORMALIZE OUTPUT_VARIABLE beside)
  if(EXISTS "${beside}")
    set(header "${beside}")
  endif()
  set(header "${header}" PARENT_SCOPE)
  string(REPLACE "?" "\\?" header_literal "${header}")
  get_filename_component(c_name "${arg_C_OUTPUT}" NAME)

  set(problems ${arg_PROBLEM} ${arg_PROBLEMS})
  list(TRANSFORM problems REPLACE "^::(.*)" "\\1")
  list(JOIN problems ", ::" objects)
  list(JOIN problems "\", \"" names)
  foregone_read_queries(request missed)
  list(LENGTH missed miss_count)
  list(JOIN missed ", " missed)

  # The report comes first, since a C output may fail.
  set(keywords REPORT C_OUTPUT OUTPUT)
  set(kinds report c cpp)
  set(includes "")
  set(writers "")
  foreach(keyword kind IN ZIP_LISTS keywords kinds)
    if(DEFINED arg_${keyword})
      string(APPEND includes "#include <foregone/precompute/host/${kind}_writer.hpp>\n")
      list(APPEND writers host::${kind}_writer)
    endif()
  endforeach()
  list(JOIN writers ", " writers)

  file(CONFIGURE OUTPUT "${work}/search.cpp" @ONLY CONTENT [[
#include <foregone/precompute/host/main.hpp>
@includes@
// An SDK's header may declare main for its target.
#define main foregone_main_of_the_target
#include "@header@"
#undef main
#include <foregone/precompute/host/windows_watchdog.hpp>

constexpr std::array<std::string_view, @miss_count@> foregone_missed_rules{@missed@};

int main(int count, char** arguments) {
    namespace host = foregone::detail::host;
    return host::run<host::request{@request@}, foregone_missed_rules, host::writers<@writers@>, ::@objects@>(
        {{"@names@"}, "@header_literal@", "@c_name@"}, count, arguments);
}
]])
endfunction()
