// A page whose only script is that of its fields for a PGN.
import "./pgn-fields.js";
