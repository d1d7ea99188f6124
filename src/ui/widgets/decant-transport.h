/* Buttons to step and play. Its "step" signal gives a DecantStride, and returns whether it moved. */
#pragma once

#include <gtk/gtk.h>

typedef enum
{
  DECANT_STRIDE_FAR_BACK,
  DECANT_STRIDE_BACK,
  DECANT_STRIDE_FORWARD,
  DECANT_STRIDE_FAR_FORWARD,
  DECANT_STRIDE_REWIND, /* playing was asked for at the end */
} DecantStride;

#define DECANT_TYPE_TRANSPORT (decant_transport_get_type ())
G_DECLARE_FINAL_TYPE (DecantTransport, decant_transport, DECANT, TRANSPORT, GtkBox)

/* @names are those of the four strides, of playing, and of the speed. */
void decant_transport_set_names (DecantTransport *self, const char *const names[6]);

/* Replaces a player's icons on the four strides, where the far ones do not lead to the ends. */
void decant_transport_set_icons (DecantTransport *self, const char *const icons[4]);
void decant_transport_set_ends (DecantTransport *self, gboolean is_at_start, gboolean is_at_end);
void decant_transport_pause (DecantTransport *self);

/* In milliseconds. */
guint decant_transport_interval (DecantTransport *self);

/* The speed appears once something has been played. At the end of a bar, it must not push the other buttons
 * aside. */
void decant_transport_put_speed_first (DecantTransport *self);
