-- A plain database, as its owner's script would make it.
PRAGMA foreign_keys = ON;
DROP TABLE IF EXISTS [Order Lines];

CREATE TABLE [Order Lines] (
    [OrderID] INTEGER NOT NULL REFERENCES [Orders] ON DELETE CASCADE,
    [Code] TEXT NOT NULL REFERENCES [Products],
    [Quantity] SMALLINT NOT NULL DEFAULT 1 CHECK ([Quantity] > 0),
    PRIMARY KEY ([OrderID], [Code])
);

CREATE TABLE [Staff] (
    [StaffID] INT NOT NULL,
    [Name] NVARCHAR(40) NOT NULL,
    [BossID] SMALLINT REFERENCES [Staff] DEFERRABLE INITIALLY DEFERRED,
    CONSTRAINT [PK_Staff] PRIMARY KEY ([StaffID])
);

CREATE TABLE [Products] ([Code] TEXT PRIMARY KEY, [Price] NUMERIC(10, 2) NOT NULL, [Extra]);

CREATE TABLE [Orders] (
    [OrderID] INTEGER PRIMARY KEY,
    [StaffID] INT NOT NULL REFERENCES [Staff],
    [State] TEXT NOT NULL DEFAULT 'open' CHECK ([State] IN ('open', 'sent')),
    [Paid] BOOLEAN NOT NULL DEFAULT 0 CHECK ([Paid] IN (0, 1)),
    [Placed] DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE [Returns] (
    [OrderID] INTEGER NOT NULL,
    [Code] TEXT NOT NULL,
    [Reason] TEXT DEFAULT 'see {{guid}}',
    FOREIGN KEY ([OrderID], [Code]) REFERENCES [Order Lines]
);

CREATE VIEW [Totals] AS
SELECT [OrderID], SUM([Quantity] * [Price]) AS [Total]
FROM [Order Lines] JOIN [Products] USING ([Code]) GROUP BY [OrderID];

INSERT INTO [Orders] ([OrderID], [StaffID]) VALUES (1, 2);
INSERT INTO [Staff] VALUES (1, 'Owner', NULL), (2, 'Clerk', 1);
SELECT * FROM [Staff];
