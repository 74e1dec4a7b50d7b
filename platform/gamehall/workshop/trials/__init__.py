"""How a trial is played. These files run both in the browser and behind `gamehall trial`."""
