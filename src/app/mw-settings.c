#include "app/mw-settings.h"

#include "config.h"

/* A new window begins as the last one was left. After that each has its own size and look. */
#define BINDING (G_SETTINGS_BIND_GET | G_SETTINGS_BIND_SET | G_SETTINGS_BIND_GET_NO_CHANGES)

/* Asking GSettings for a schema that is missing would abort. The folder that it was installed to is
 * tried first, because a prefix of the user's own may be on no search path. */
static GSettings *
open_settings (void)
{
  GSettingsSchemaSource *usual = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchemaSource) own =
      g_settings_schema_source_new_from_directory (MW_SCHEMA_DIR, usual, FALSE, NULL);
  GSettingsSchemaSource *source = own != NULL ? own : usual;
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, MW_APPLICATION_ID, TRUE) : NULL;

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : NULL;
}

void
mw_settings_bind (MwWindow *self)
{
  g_return_if_fail (self != NULL);

  GSettings *settings = self->settings = open_settings ();

  if (settings == NULL)
    return;
  g_settings_bind (settings, "window-width", self, "default-width", BINDING);
  g_settings_bind (settings, "window-height", self, "default-height", BINDING);
  g_settings_bind (settings, "window-maximized", self, "maximized", BINDING);
  g_settings_bind (settings, "side-panel", self, "wants-side-panel", BINDING);
  g_settings_bind (settings, "pseudocode", self, "wants-pseudocode", BINDING);
  g_settings_bind (settings, "speed", self->player, "speed", BINDING);
  g_settings_bind (settings, "follow", self->view, "follows", BINDING);
  g_settings_bind (settings, "thin-walls", self->view, "prefers-thin-walls", BINDING);
  g_settings_bind (settings, "arrows", self->view, "arrows", BINDING);
  g_settings_bind (settings, "labels", self->view, "labels", BINDING);
}
