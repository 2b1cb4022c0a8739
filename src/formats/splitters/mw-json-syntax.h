/* Telling JSON from the source code that looks like it. */
#pragma once

#include "formats/splitters/mw-literals.h"
#include "io/mw-diagnostics.h"

/* Whether @code begins as a JSON object does. */
gboolean mw_json_syntax_is_object (const MwLine *code);

/* Whether @code, in which the literals were @found, is JSON. What begins as a JSON object, or @is_expected to
 * be JSON, always is: its first fault then goes to @diagnostics. */
gboolean mw_json_syntax_check (const MwLine *code, const MwLiterals *found, gboolean is_expected,
                               MwDiagnostics *diagnostics);
