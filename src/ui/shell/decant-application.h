#pragma once

#include <adwaita.h>

GApplication *decant_application_new (GApplicationFlags extra_flags);
