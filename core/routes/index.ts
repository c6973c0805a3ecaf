// Exact routes for a rectangle that slides, and may turn, through a layout.
export { RouteBudget } from './budget';
export { checkRoutes, checkRoutesQuickly, type RouteCheck, type Trip } from './check-routes';
export { describeFailure, describeRoute, routeSummary, routeTitle } from './messages';
export { findRoutes, type RouteQuery } from './find-routes';
export type { Barrier, Bottleneck, Opening, RouteResult, TargetResult } from './route';
export { featuredPath, featuredTrip, MAX_ROUTES_DRAWN, poseAlong, routePicture } from './picture';
export { featuredMover, rectPath, ROUTE_TAG, sparesMover, tagBox } from './picture';
export type { FeaturedMover, RouteInk, RouteMark, RoutePicture, RouteTag } from './picture';
