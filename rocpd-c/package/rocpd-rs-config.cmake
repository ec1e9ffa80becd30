# Defines the targets rocpd-rs::shared and rocpd-rs::static.
if(TARGET rocpd-rs::shared)
  return()
endif()
get_filename_component(_rocpd_rs_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

add_library(rocpd-rs::shared SHARED IMPORTED)
set_target_properties(rocpd-rs::shared PROPERTIES
  IMPORTED_LOCATION "${_rocpd_rs_prefix}/lib/librocpd_rs.so"
  IMPORTED_SONAME librocpd_rs.so
  INTERFACE_INCLUDE_DIRECTORIES "${_rocpd_rs_prefix}/include")

add_library(rocpd-rs::static STATIC IMPORTED)
set_target_properties(rocpd-rs::static PROPERTIES
  IMPORTED_LOCATION "${_rocpd_rs_prefix}/lib/librocpd_rs.a"
  INTERFACE_INCLUDE_DIRECTORIES "${_rocpd_rs_prefix}/include"
  INTERFACE_LINK_LIBRARIES "pthread;dl;m")

unset(_rocpd_rs_prefix)
