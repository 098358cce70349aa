import { CALENDAR } from "./calendar";
import { ORDERS } from "./orders";
import { WEATHER } from "./weather";

/** Each opens at `/lab#<id>`. */
export const READY_EXPERIMENTS = { orders: ORDERS, weather: WEATHER, calendar: CALENDAR };
