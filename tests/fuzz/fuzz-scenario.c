#include "formats/mw-scenario.h"
#include "mw-fuzz.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (data, (gssize) size, NULL);
  g_autoptr (MwDiagnostics) diagnostics = mw_diagnostics_new ();
  g_autoptr (MwSource) source = mw_source_new (stream, 0, diagnostics, NULL);
  g_autoptr (MwScenario) scenario = mw_scenario_read (source, diagnostics);

  g_assert_cmpint (scenario == NULL, ==, mw_diagnostics_have_errors (diagnostics));
  return 0;
}
