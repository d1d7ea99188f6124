#pragma once

#include <stddef.h>
#include <stdint.h>

/* Gives the bytes to every parser, and aborts if one breaks a promise. libFuzzer calls it by this name. */
int LLVMFuzzerTestOneInput (const uint8_t *bytes, size_t size);
