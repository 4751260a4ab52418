# foregone as an ESP-IDF component. The SDK first reads this in script mode, where the call below
# records the component and returns, and then again as a folder of the project. It would take a
# relative folder from this file's own.
idf_component_register(INCLUDE_DIRS "${COMPONENT_DIR}/include")

include("${CMAKE_CURRENT_LIST_DIR}/sdk.cmake")
target_link_libraries(${COMPONENT_LIB} INTERFACE ${foregone_sdk_target})
