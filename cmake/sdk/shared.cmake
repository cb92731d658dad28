# What the checkout's build and the SDK agree on.
# Under the prefix, where find_package looks.
set(SDK_DESTINATION lib/tinyjoypad)
set(SANITIZERS -fsanitize=address,undefined -fno-sanitize-recover=all)
# The harness takes scripts, files and pictures from these, in this order.
set(SDK_LIBRARIES host files player hw base)
