foreach(part cards draw kit play puzzle save)
  unit_test(runtime_${part} SOURCES ${HERE}/${part}_test.c USES native)
  target_link_libraries(test_runtime_${part} PRIVATE m)
endforeach()
