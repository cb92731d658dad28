command_test(baker ${HERE}/baker.sh)
