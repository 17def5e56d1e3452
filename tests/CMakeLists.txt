find_package(GTest REQUIRED)

foreach(part support base xml picture rules seats broken engine play solve cli windows sound tiled docs arena editor)
  add_subdirectory(${part})
endforeach()
