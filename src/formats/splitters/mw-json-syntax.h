/* Telling JSON from the source code that looks like it. */
#pragma once

#include "formats/splitters/mw-literals.h"
#include "io/mw-diagnostics.h"

#include <json-glib/json-glib.h>

/* Whether @code begins as a JSON object does. */
gboolean mw_json_syntax_is_object (const MwLine *code);

/* Whether @code, in which the literals were @found, is JSON. What begins as a JSON object, or @is_expected to
 * be JSON, always is: its first fault then goes to @diagnostics. */
gboolean mw_json_syntax_check (const MwLine *code, const MwLiterals *found, gboolean is_expected,
                               MwDiagnostics *diagnostics);

/* @code without any title above it, or line of ``` below it. */
MwLine mw_json_syntax_trim (const MwLine *code);

/* Has @parser read @text, which is the trimmed @code, or that with some parts made blank. Returns FALSE, with
 * the first fault in @diagnostics, if it is not JSON. */
gboolean mw_json_syntax_parse (JsonParser *parser, const MwLine *code, const MwLine *text,
                               MwDiagnostics *diagnostics);

/* Where @parser is: a line and a column, both from 1. */
MwPosition mw_json_syntax_get_place (JsonParser *parser);

/* Records a fault at such a @place of @code. */
void mw_json_syntax_report (const MwLine *code, MwPosition place, MwSeverity severity, const char *message,
                            MwDiagnostics *diagnostics);
