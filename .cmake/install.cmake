# Every path in the package is relative, so an install or an archive can be moved.
include(CMakePackageConfigHelpers)

set(foregone_package_dir "${CMAKE_INSTALL_DATADIR}/cmake/foregone")

install(DIRECTORY include/foregone TYPE INCLUDE)
install(TARGETS foregone EXPORT foregone-targets)
install(EXPORT foregone-targets NAMESPACE foregone:: DESTINATION "${foregone_package_dir}")

# A project that asks for an earlier release gets this one. docs/changelog.md has the upgrade steps.
write_basic_package_version_file("${PROJECT_BINARY_DIR}/foregone-config-version.cmake"
                                 COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
file(GLOB foregone_scripts "${CMAKE_CURRENT_LIST_DIR}/foregone-*.cmake")
install(FILES ${foregone_scripts} "${PROJECT_BINARY_DIR}/foregone-config-version.cmake"
        DESTINATION "${foregone_package_dir}")

file(RELATIVE_PATH foregone_headers_from_pc "${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig"
     "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(.cmake/foregone.pc.in foregone.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/foregone.pc" DESTINATION "${CMAKE_INSTALL_DATADIR}/pkgconfig")

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_PACKAGE_FILE_NAME "foregone-${PROJECT_VERSION}")
  set(CPACK_SOURCE_GENERATOR TGZ)
  # The ignore list holds regular expressions, in which a path's own signs must stand for themselves.
  set(CPACK_VERBATIM_VARIABLES ON)
  string(REGEX REPLACE "[][+.*?()^$|\\]" "\\\\\\0" CPACK_SOURCE_IGNORE_FILES
                       "/.git/;${PROJECT_SOURCE_DIR}/build;${PROJECT_BINARY_DIR}/")
  include(CPack)
endif()
