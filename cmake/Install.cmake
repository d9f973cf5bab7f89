# What `cmake --install` and the Debian package hold.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS yardwright yardwright-cli)
install(FILES resources/desktop/yardwright.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/desktop/yardwright.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES resources/icons/yardwright.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(DIRECTORY resources/examples resources/rules resources/catalogues
    DESTINATION ${CMAKE_INSTALL_DATADIR}/yardwright)
install(DIRECTORY core/api/example/ DESTINATION ${CMAKE_INSTALL_DATADIR}/yardwright/examples/library)
# The editor looks for its manual at ../share/doc/yardwright/docs from itself, also where it is built.
install(FILES README.md DESTINATION share/doc/yardwright)
install(DIRECTORY docs DESTINATION share/doc/yardwright)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/doc/yardwright)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/docs ${PROJECT_BINARY_DIR}/share/doc/yardwright/docs SYMBOLIC)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Yardwright)
install(TARGETS yardwright_library EXPORT Yardwright FILE_SET HEADERS INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT Yardwright NAMESPACE Yardwright:: FILE YardwrightConfig.cmake DESTINATION ${config_folder})
# What builds against one release builds against every later one.
write_basic_package_version_file(YardwrightConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/YardwrightConfigVersion.cmake DESTINATION ${config_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME yardwright)
set(CPACK_PACKAGE_CONTACT "The Yardwright maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Editor for railway yards, stations and collision spheres")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "A desktop editor, a command line and a C++ library. They lay out track, study
humps, simulate crowds, and fit sphere trees and drape cloth over meshes.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# What is loaded at run time, which the linker does not know of.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgl1-mesa-dri, fonts-ipafont-gothic, qt6-translations-l10n")
include(CPack)
