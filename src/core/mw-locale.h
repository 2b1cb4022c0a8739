#pragma once

/* Takes the language from the environment. Each program calls this first. */
void mw_locale_init (void);
