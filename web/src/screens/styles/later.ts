import duel from "./duel.css";
import help from "./help.css";
import news from "./news.css";
import passing from "./passing.css";
import story from "./story.css";
import tiles from "./tiles.css";

export const laterStyles = tiles + story + news + duel + help + passing;
