CREATE TABLE `drafts` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`personId` text NOT NULL,
	`text` text NOT NULL,
	`sentAt` integer NOT NULL,
	`whole` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `drafts_by_person` ON `drafts` (`personId`);--> statement-breakpoint
CREATE TABLE `games` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`kind` text NOT NULL,
	`venueId` integer NOT NULL,
	`hostId` text,
	`language` text NOT NULL,
	`status` text NOT NULL,
	`createdAt` integer NOT NULL,
	`terms` text NOT NULL,
	`schedule` text NOT NULL,
	`practice` integer DEFAULT false NOT NULL,
	`rated` integer DEFAULT true NOT NULL,
	`championship` text,
	`options` text,
	`seed` text NOT NULL,
	`turn` integer DEFAULT 0 NOT NULL,
	`attempt` integer DEFAULT 0 NOT NULL,
	`rolled` integer DEFAULT 0 NOT NULL,
	`step` integer DEFAULT 0 NOT NULL,
	`reported` integer DEFAULT 0 NOT NULL,
	`call` integer DEFAULT 0 NOT NULL,
	`owesCall` integer DEFAULT false NOT NULL,
	`news` text DEFAULT '[]' NOT NULL,
	`postedAt` integer,
	`calledAt` integer,
	`overdue` integer DEFAULT false NOT NULL,
	`live` text,
	`motions` text DEFAULT '[]' NOT NULL,
	`pause` text,
	`ending` text,
	FOREIGN KEY (`venueId`) REFERENCES `venues`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `games_by_venue` ON `games` (`venueId`,`status`);--> statement-breakpoint
CREATE INDEX `games_by_host` ON `games` (`hostId`);--> statement-breakpoint
CREATE INDEX `games_by_status` ON `games` (`status`);--> statement-breakpoint
CREATE TABLE `mentions` (
	`gameId` integer NOT NULL,
	`personId` text NOT NULL,
	PRIMARY KEY(`gameId`, `personId`),
	FOREIGN KEY (`gameId`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `mentions_by_person` ON `mentions` (`personId`);--> statement-breakpoint
CREATE TABLE `outbox` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`venueId` integer NOT NULL,
	`gameId` integer NOT NULL,
	`number` integer NOT NULL,
	`post` text NOT NULL,
	`createdAt` integer NOT NULL,
	`partsSent` integer DEFAULT 0 NOT NULL,
	`attemptedAt` integer,
	FOREIGN KEY (`venueId`) REFERENCES `venues`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`gameId`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `outbox_by_venue` ON `outbox` (`venueId`);--> statement-breakpoint
CREATE INDEX `outbox_by_game` ON `outbox` (`gameId`);--> statement-breakpoint
CREATE TABLE `people` (
	`id` text PRIMARY KEY NOT NULL,
	`language` text,
	`locale` text,
	`reminders` integer DEFAULT true NOT NULL
);
--> statement-breakpoint
CREATE TABLE `players` (
	`gameId` integer NOT NULL,
	`number` integer NOT NULL,
	`name` text NOT NULL,
	`personId` text,
	`namesake` text,
	`level` text NOT NULL,
	`picks` text NOT NULL,
	`reserved` integer NOT NULL,
	`absences` integer NOT NULL,
	`extended` integer NOT NULL,
	`resigned` integer NOT NULL,
	PRIMARY KEY(`gameId`, `number`),
	FOREIGN KEY (`gameId`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `players_by_person` ON `players` (`personId`);--> statement-breakpoint
CREATE INDEX `players_by_namesake` ON `players` (`namesake`);--> statement-breakpoint
CREATE TABLE `ratings` (
	`guildId` text NOT NULL,
	`kind` text NOT NULL,
	`personId` text NOT NULL,
	`mu` real NOT NULL,
	`sigma` real NOT NULL,
	`games` integer NOT NULL,
	`wins` integer NOT NULL,
	PRIMARY KEY(`guildId`, `kind`, `personId`)
);
--> statement-breakpoint
CREATE INDEX `ratings_by_person` ON `ratings` (`personId`);--> statement-breakpoint
CREATE TABLE `readMessages` (
	`personId` text NOT NULL,
	`id` text NOT NULL,
	`writtenAt` integer NOT NULL,
	PRIMARY KEY(`personId`, `writtenAt`, `id`)
);
--> statement-breakpoint
CREATE TABLE `seats` (
	`gameId` integer NOT NULL,
	`number` integer NOT NULL,
	`name` text NOT NULL,
	`player` integer NOT NULL,
	`autopilot` text,
	`order` text,
	`ahead` text NOT NULL,
	`standing` text,
	`lapsed` text,
	PRIMARY KEY(`gameId`, `number`),
	FOREIGN KEY (`gameId`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `steps` (
	`gameId` integer NOT NULL,
	`number` integer NOT NULL,
	`kind` text NOT NULL,
	`turn` integer NOT NULL,
	`attempt` integer NOT NULL,
	`undone` integer DEFAULT false NOT NULL,
	`attended` integer DEFAULT false NOT NULL,
	`resigner` text,
	`orders` text DEFAULT '[]' NOT NULL,
	`dice` text DEFAULT '[]' NOT NULL,
	`events` text DEFAULT '[]' NOT NULL,
	`position` text NOT NULL,
	PRIMARY KEY(`gameId`, `number`),
	FOREIGN KEY (`gameId`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `timers` (
	`gameId` integer NOT NULL,
	`kind` text NOT NULL,
	`dueAt` integer NOT NULL,
	PRIMARY KEY(`gameId`, `kind`),
	FOREIGN KEY (`gameId`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `timers_by_time` ON `timers` (`dueAt`);--> statement-breakpoint
CREATE TABLE `venues` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guildId` text,
	`channelId` text,
	`threadId` text,
	`personId` text,
	`posts` integer DEFAULT 0 NOT NULL,
	`trouble` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `venues_threadId_unique` ON `venues` (`threadId`);--> statement-breakpoint
CREATE UNIQUE INDEX `venues_personId_unique` ON `venues` (`personId`);--> statement-breakpoint
CREATE INDEX `venues_by_guild` ON `venues` (`guildId`);--> statement-breakpoint
CREATE INDEX `venues_by_channel` ON `venues` (`channelId`);