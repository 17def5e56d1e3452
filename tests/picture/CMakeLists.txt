find_package(PNG REQUIRED)
find_package(JPEG REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

xge_add_test(picture_test
  SOURCES drawing_test.cpp image_test.cpp
  USES xge_picture xge_base PNG::PNG JPEG::JPEG PkgConfig::stb)
