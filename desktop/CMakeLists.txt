host_library(console FOLDERS console media USES emulator LINKS PNG::PNG GIF::GIF)
