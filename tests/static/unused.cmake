# OBJECT holds no slice, table or search code: only the few scalars that GCC keeps at -O0.
execute_process(COMMAND "${NM}" --defined-only --print-size --radix=d "${OBJECT}"
                OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[0-9]+ [0-9]+ [a-zA-Z] [^\n]*" symbols "${symbols}")
foreach(symbol IN LISTS symbols)
  string(REGEX MATCH "^[0-9]+ 0*([0-9]+) (.)" parts "${symbol}")
  if(CMAKE_MATCH_1 GREATER 8 OR CMAKE_MATCH_2 MATCHES "[tTW]")
    message(SEND_ERROR "emitted: ${symbol}")
  endif()
endforeach()
