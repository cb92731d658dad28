unit_test(vault SOURCES ${HERE}/vault.c USES player)
unit_test(flasher SOURCES ${HERE}/flasher.c USES player)
unit_test(transfer SOURCES ${HERE}/transfer.c USES player)
