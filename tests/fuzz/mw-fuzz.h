#pragma once

#include <stdint.h>

#include "mw-testing.h"

/* libFuzzer calls this with each input. */
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);
