# Run as the zip is packed: adds each image again, patched for the SH1106. The caller sets `program`,
# `images` and `scratch`, a user folder in which `export` may remember that panel.
set(folder "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/sh1106")
file(MAKE_DIRECTORY "${folder}" "${scratch}")
foreach(image IN LISTS images)
  get_filename_component(name "${image}" NAME)
  if(name MATCHES "\\.hex$" AND EXISTS "${image}")
    execute_process(COMMAND "${CMAKE_COMMAND}" -E env "HOME=${scratch}" "XDG_DATA_HOME=${scratch}"
                            "${program}" export "${image}" "${folder}/${name}" --panel sh1106
                    ERROR_VARIABLE complaint RESULT_VARIABLE failed)
    if(failed)
      message(FATAL_ERROR "${complaint}")
    endif()
  endif()
endforeach()
