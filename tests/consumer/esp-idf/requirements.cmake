# Stands in for ESP-IDF's first reading of the component in COMPONENT_DIR: a script, in which
# registering returns from the component's file.
macro(idf_component_register)
  message(STATUS "registered")
  return()
endmacro()

set(ESP_PLATFORM 1)
set(CMAKE_BUILD_EARLY_EXPANSION 1)
include("${COMPONENT_DIR}/CMakeLists.txt")
