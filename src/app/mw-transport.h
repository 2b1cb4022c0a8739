/* The toolbar: the playback buttons, the solver, the rule and the speed. */
#pragma once

#include "app/mw-widgets.h"

#define MW_TYPE_TRANSPORT (mw_transport_get_type ())
G_DECLARE_FINAL_TYPE (MwTransport, mw_transport, MW, TRANSPORT, GtkBox)

void mw_transport_bind (MwTransport *self, MwWorkspace *workspace);

/* Moves the speed by @notches of its slider. */
void mw_transport_change_speed (MwTransport *self, int notches);
