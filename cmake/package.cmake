include(GNUInstallDirs)

set(man_page ${PROJECT_BINARY_DIR}/orak.1.gz)
add_custom_command(
  OUTPUT ${man_page}
  COMMAND gzip -9n < ${PROJECT_SOURCE_DIR}/packaging/orak.1 > ${man_page}
  DEPENDS packaging/orak.1
  COMMENT "Compressing the man page")
add_custom_target(man_page DEPENDS ${man_page})
add_dependencies(orak man_page)

# After an install with sudo this file is root's, and the user's cpack could not rewrite it.
install(CODE "file(REMOVE [[${PROJECT_BINARY_DIR}/install_manifest.txt]])")

install(TARGETS orak)
install(FILES packaging/orak.service DESTINATION lib/systemd/system)
install(FILES ${man_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES LICENSE TYPE DOC RENAME copyright)
# Laid out as in the checkout, so that their links hold.
install(FILES README.md README.ko.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(FILES packaging/haproxy.cfg DESTINATION ${CMAKE_INSTALL_DOCDIR}/packaging)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Orak contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "self-hosted arcade for a class, a club or friends")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Serves Hangman, Number Baseball, tic-tac-toe and Odd Colour to any browser,
in Korean and English: alone, against a bot or a friend, or as a race.")
set(CPACK_DEBIAN_PACKAGE_SECTION web)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libpq5) # Loaded on first use, so dpkg cannot find it by itself.
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA packaging/postinst packaging/prerm)
list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND ${PROJECT_SOURCE_DIR}/)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/packaging/permissions.cmake)
set(CPACK_STRIP_FILES ON)
include(CPack)
