find_package(GTest REQUIRED)

foreach(part support layers base xml picture rules seats broken engine play frozen learn solve cli net sound windows tiled docs arena studio editor gui)
  add_subdirectory(${part})
endforeach()
