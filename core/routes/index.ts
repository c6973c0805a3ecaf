// Exact routes for a rectangle that slides, and may turn, through a layout.
export { RouteBudget } from './budget';
export { checkRoutes, checkRoutesQuickly, type RouteCheck, type Trip } from './check-routes';
export { describeFailure, describeRoute, routeSummary, routeTitle } from './messages';
export { findRoutes, type RouteQuery } from './find-routes';
export type { Barrier, Bottleneck, Opening, RouteResult, TargetResult } from './route';
export { featuredPath, featuredTrip, MAX_ROUTES_DRAWN, poseAlong, routePicture } from './picture';
export { ROUTE_TAG, tagBox } from './picture';
export type { RouteInk, RouteMark, RoutePicture, RouteTag } from './picture';
