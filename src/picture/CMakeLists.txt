find_path(XGE_STB_INCLUDE_DIR stb_truetype.h PATH_SUFFIXES stb REQUIRED)
find_file(XGE_FONT_FILE Tuffy.ttf
  PATH_SUFFIXES share/fonts/truetype/tuffy share/fonts/tuffy share/fonts/TTF
  DOC "The font built into the engine, from Debian's fonts-tuffy" REQUIRED)

include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
xge_embed_file(${CMAKE_CURRENT_BINARY_DIR}/font_file.cpp ${XGE_FONT_FILE} fontFile)

xge_add_library(xge_picture
  SOURCES canvas.cpp drawing.cpp exact_renderer.cpp font.cpp image.cpp lister.cpp marker.cpp mask.cpp number_text.cpp
          pixels.cpp render.cpp reshape.cpp scaled_renderer.cpp stamps.cpp text.cpp turned_pictures.cpp
          ${CMAKE_CURRENT_BINARY_DIR}/font_file.cpp
  USES xge_base)
target_include_directories(xge_picture SYSTEM PRIVATE ${XGE_STB_INCLUDE_DIR})

if(NOT EMSCRIPTEN)
  xge_find_package(PNG REQUIRED)
  xge_find_package(JPEG REQUIRED)
  xge_find_module(cgif cgif>=0.3)
  target_sources(xge_picture PRIVATE gif_file.cpp gif_writer.cpp jpeg.cpp palette.cpp png.cpp)
  target_link_libraries(xge_picture PRIVATE PNG::PNG JPEG::JPEG PkgConfig::cgif)
endif()
