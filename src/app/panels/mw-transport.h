/* The toolbar for playback: the buttons, the timeline and the speed. Its property is "player". */
#pragma once

#include "app/mw-widgets.h"

#define MW_TYPE_TRANSPORT (mw_transport_get_type ())
G_DECLARE_FINAL_TYPE (MwTransport, mw_transport, MW, TRANSPORT, GtkBox)

/* Moves the speed by @notches of its slider. */
void mw_transport_change_speed (MwTransport *self, int notches);
